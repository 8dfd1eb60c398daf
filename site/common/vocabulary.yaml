# The glossary adds each of its terms to this, as `term`.
claims: [download, method]

hints:
  # These only look like another form of a term.
  no_term: doubles
