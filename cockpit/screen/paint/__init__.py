"""What every part of the picture is drawn with: smooth shapes, type and turned metal."""
