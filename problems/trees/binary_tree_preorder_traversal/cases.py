from trainer.catalog.inputs.traversals import (
    MAX_SIZE,
    PROPERTIES,
    SIZES,
    edges,
    generate,
    validate,
    worst,
)

__all__ = ["MAX_SIZE", "PROPERTIES", "SIZES", "edges", "generate", "validate", "worst"]
