"""The hunt looks for an input that is failed by code which has passed the bank."""
