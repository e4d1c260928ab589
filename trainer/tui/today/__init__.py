"""The Today screen: the day's plan."""
