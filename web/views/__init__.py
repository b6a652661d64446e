"""State to HTML. A view changes nothing, and works no rule out."""
