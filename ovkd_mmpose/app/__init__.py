"""The web page of `ovkd app`."""
