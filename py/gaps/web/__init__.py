"""The page: DOM, input, panels, localStorage and the worker's client."""
