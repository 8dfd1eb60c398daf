# Run for each subject and language by `oddsbook build`, which also supplies the folders, the address
# and the navigation. The defaults keep a bare `mkdocs build` away from site/, which is source.
site_name: Oddsbook
docs_dir: docs
site_dir: build/mkdocs

theme:
  name: material
  custom_dir: site/common/overrides
  language: !ENV [ODDSBOOK_LANGUAGE, en]
  font: false
  favicon: assets/favicon.svg
  icon:
    logo: material/dice-5
  features: [navigation.indexes, navigation.tabs]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: !ENV [ODDSBOOK_TO_DARK, Dark mode]}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: !ENV [ODDSBOOK_TO_LIGHT, Light mode]}

extra:
  alternate: true  # Shows overrides/partials/alternate.html.
  generator: false
  words: {}
  carried: []
extra_css: [assets/site.css]

plugins:
  - search: {lang: en}  # Collects each page's text; site/common/scripts/search/ does the searching.

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}

validation:  # Links are written as addresses, and checked over the finished site.
  links: {not_found: ignore, unrecognized_links: ignore}
  nav: {omitted_files: ignore}
