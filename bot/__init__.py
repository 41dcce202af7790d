"""The application: reading questions, wording rulings, storage, the client and the command line."""
