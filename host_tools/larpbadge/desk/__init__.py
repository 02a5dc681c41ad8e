"""The masters' page. `frame` is what its views share, and `views` has one module for each."""
