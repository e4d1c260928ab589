"""The Review screen: the grade and the references."""
