"""Opens a quick recall, and records the grades that learners give themselves."""
