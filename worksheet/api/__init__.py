"""The use cases. The command line and the web app do everything through these modules."""
