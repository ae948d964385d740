"""The web app: pages, the JSON API, live tables and the store."""
