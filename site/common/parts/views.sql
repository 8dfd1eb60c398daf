{% autoescape false -%}
{% macro quoted(text) %}'{{ text | replace("'", "''") }}'{% endmacro -%}
-- Oddsbook, edition {{ edition }}: a DuckDB view of every table. The data is under CC BY 4.0.
--
--     duckdb -init oddsbook.sql
--
-- The views read the Parquet files on the site. To read a copy, first name its folder:
--
--     CREATE MACRO oddsbook_folder() AS 'path/to/downloads';

CREATE MACRO IF NOT EXISTS oddsbook_folder() AS {{ quoted(folder) }};
{% for table in tables %}
CREATE OR REPLACE VIEW {{ table.name }} AS FROM read_parquet(oddsbook_folder() || '/{{ table.file }}');
COMMENT ON VIEW {{ table.name }} IS {{ quoted(table.title ~ ". " ~ table.row) }};
{% endfor %}
{%- endautoescape %}
