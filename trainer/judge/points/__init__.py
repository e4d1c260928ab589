"""This package checks accepted code against a problem's points, such as "no division"."""
