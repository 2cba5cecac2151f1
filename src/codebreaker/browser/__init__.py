"""The Python half of the page. web/src/runtime/workers/ calls it, in text and JSON."""
