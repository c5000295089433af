"""What every stage stands on: diagnostics, limits, units, geometry, colours, files, the cache and the helpers."""
