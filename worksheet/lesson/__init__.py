"""The lesson on least squares, as sections that the web app shows and a workbook prints."""
