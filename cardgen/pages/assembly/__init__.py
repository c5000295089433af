"""Models and mats in; the Pages of the assembly guide out."""
