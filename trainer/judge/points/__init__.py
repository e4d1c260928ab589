"""This package checks accepted Python against a problem's points, such as "no division"."""
