"""Self-contained HTML reports: no scripts, and nothing fetched from elsewhere."""

from .heat import heat_map
from .page import check_report_path, render, write_report
from .plots import plot_estimates

__all__ = ["check_report_path", "heat_map", "plot_estimates", "render", "write_report"]
