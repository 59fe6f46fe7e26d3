"""The admin as staff meet it: its front page, its menu, its roles, and the pages that span apps."""
