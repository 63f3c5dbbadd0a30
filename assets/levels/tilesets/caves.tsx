<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="caves" tilewidth="100" tileheight="100" tilecount="40" columns="8">
 <image source="caves.png" width="800" height="500"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="7"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="8"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="9"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="10"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="11"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="12"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="13"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="14"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="15"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="16" probability="0.03"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="17" probability="0.03"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="18" probability="0.03"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="19" probability="0.03"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="20" probability="0.12"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="21" probability="0.12"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="22" probability="0.12"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="23" probability="0.12"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <wangsets><wangset name="Ground" type="edge" tile="1">
  <wangcolor name="Ground" color="#5a4c70" tile="1" probability="1"/>
  <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
  <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
  <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
  <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
  <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0"/>
  <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
  <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
  <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
  <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
  <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
  <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
  <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
  <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
  <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
  <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
  <wangtile tileid="16" wangid="1,0,1,0,1,0,1,0"/>
  <wangtile tileid="17" wangid="1,0,1,0,1,0,1,0"/>
  <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0"/>
  <wangtile tileid="19" wangid="1,0,1,0,1,0,1,0"/>
  <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
  <wangtile tileid="21" wangid="0,0,1,0,1,0,1,0"/>
  <wangtile tileid="22" wangid="0,0,1,0,1,0,1,0"/>
  <wangtile tileid="23" wangid="0,0,1,0,1,0,1,0"/>
 </wangset></wangsets>
</tileset>
