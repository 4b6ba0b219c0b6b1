"""The application behind every front end. It knows no toolkit, thread or database."""
