<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% macro link(id, type, target) -%}
<Relationship Id="{{ id }}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{{ type }}" Target="{{ target }}"/>
{%- endmacro %}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
{% for part in ("styles", "numbering", "settings", "footer") %}
  {{ link(part, part, part ~ ".xml") }}
{% endfor %}
{% for _ in documents %}
  {{ link("header" ~ loop.index, "header", "header" ~ loop.index ~ ".xml") }}
{% endfor %}
{% for file in files %}
  {{ link(file, "image", "media/" ~ file) }}
{% endfor %}
</Relationships>
