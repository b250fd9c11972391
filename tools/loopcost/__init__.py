"""The commands loopcost-report and loopcost-tune."""
