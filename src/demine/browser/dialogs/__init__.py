"""What is shown over the pages: menus, questions, help and preferences."""
