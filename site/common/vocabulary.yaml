# The glossary adds each of its terms to this, as `term`.
claims: [download, method, sources]

hints:
  # These only look like another form of a term.
  no_term: doubles
