"""The See it run screen: a solution's calls, step by step."""
