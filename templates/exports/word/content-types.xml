<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% macro part(name, type) -%}
<Override PartName="/word/{{ name }}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{{ type }}+xml"/>
{%- endmacro %}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Default Extension="xml" ContentType="application/xml"/>
  <Default Extension="png" ContentType="image/png"/>
  <Default Extension="jpeg" ContentType="image/jpeg"/>
  <Default Extension="svg" ContentType="image/svg+xml"/>
  <Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
  {{ part("document", "document.main") }}
{% for name in ("styles", "numbering", "settings", "footer") %}
  {{ part(name, name) }}
{% endfor %}
{% for _ in documents %}
  {{ part("header" ~ loop.index, "header") }}
{% endfor %}
</Types>
