// Only GCC has this header. The prelude has what it would bring, and has it precompiled.
