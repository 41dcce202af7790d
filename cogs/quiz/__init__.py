"""The daily challenge, races, practice and their scores."""
