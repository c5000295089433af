"""A scene in; pixels out through Cairo or resvg, or a PDF through ReportLab."""
