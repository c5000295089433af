"""An XLSX, ODS or XLS file in; the rows of its sheets out, as the spreadsheet shows them."""
