<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piggyback-level">
    <comment>Piggyback level</comment>
    <comment xml:lang="ko">Piggyback 레벨</comment>
    <sub-class-of type="application/zip"/>
    <icon name="piggyback"/>
    <glob pattern="*.piggy"/>
  </mime-type>
</mime-info>
