"""What each pitfall knows: a module or a package for each topic. See docs/diagnosis.md."""
