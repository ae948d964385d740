"""Rules, bots and checks. Nothing here knows of PDFs, pixels or HTTP."""
