"""Tables to charts, pages, browser data, downloads and search. Nothing here calls an engine."""
