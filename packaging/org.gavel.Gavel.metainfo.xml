<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gavel.Gavel</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Gavel</name>
  <summary>Check, merge and rule on review findings</summary>
  <summary xml:lang="de">Review-Befunde prüfen, zusammenführen und entscheiden</summary>
  <description>
    <p>
      Gavel checks each finding from an AI reviewer or an analyser against the code, merges duplicates, lines the
      reviewers up in a matrix, and puts what is in dispute before you. It changes your files only by a patch that you
      approve, and needs no account, key, model or server.
    </p>
    <p xml:lang="de">
      Gavel prüft jeden Befund eines KI-Reviewers oder Analysewerkzeugs am Code, führt Duplikate zusammen, stellt die
      Reviewer in einer Matrix gegenüber und legt Ihnen vor, was strittig ist. Es ändert Ihre Dateien nur durch einen
      Patch, den Sie freigeben, und braucht weder Konto noch Schlüssel, Modell oder Server.
    </p>
  </description>
  <launchable type="desktop-id">gavel-desktop.desktop</launchable>
  <provides>
    <binary>gavel-desktop</binary>
    <mediatype>application/x-gavel-review</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
