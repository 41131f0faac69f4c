<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:p><w:pPr><w:pStyle w:val="Header"/></w:pPr>
    {% if not page.large %}<w:r><w:t>{{ document.title|truncate(56, end="…") }}</w:t><w:tab/></w:r>{% endif %}
    <w:r><w:t>{{ document.running }}</w:t></w:r>
  </w:p>
</w:hdr>
