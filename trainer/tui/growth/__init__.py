"""The See it grow screen: counted steps against the input's size."""
