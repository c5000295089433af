"""A scene in; pixels out through Cairo, or a PDF through ReportLab."""
