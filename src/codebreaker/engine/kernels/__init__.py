"""The compiled half of the engine. Importing one of these modules compiles it, or loads it."""
