<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Handhold.sh</path>
    <name>Handhold</name>
    <desc>Run, climb and hookshot through a training yard, six timed trials and one long climb.</desc>
    <developer>The Handhold contributors</developer>
    <publisher>The Handhold contributors</publisher>
    <genre>Platform</genre>
    <image>./handhold/screenshot.png</image>
  </game>
</gameList>
