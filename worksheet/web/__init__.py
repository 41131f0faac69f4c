"""The web app. Its pages do everything through `worksheet.api`."""
