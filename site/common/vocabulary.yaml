# The glossary adds each of its terms to this, as `term`.
claims: [download, method]
