<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="key" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="door" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="checkpoint" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="cuts" type="bool" default="true"/>
  <property name="takes" type="string" default="0"/>
 </objecttype>
 <objecttype name="switch" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="mode" type="string" propertytype="switch mode" default="hold"/>
  <property name="need" type="string" default="1"/>
  <property name="owner" type="string" default="0"/>
  <property name="seconds" type="string" default="0"/>
  <property name="facing" type="string" propertytype="switch facing" default="up"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="gate" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="facing" type="string" propertytype="gate facing" default="up"/>
  <property name="speed" type="string" default="10"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="bridge" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="facing" type="string" propertytype="gate facing" default="right"/>
  <property name="speed" type="string" default="12"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="crate" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="need" type="string" default="1"/>
  <property name="owner" type="string" default="0"/>
  <property name="carried_until" type="string" default="0"/>
 </objecttype>
 <objecttype name="lift" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="need" type="string" default="1"/>
  <property name="travel_x" type="string" default="0"/>
  <property name="travel_y" type="string" default="0"/>
  <property name="speed" type="string" default="2.5"/>
  <property name="seconds" type="string" default="1"/>
  <property name="oneway" type="bool" default="false"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="platform" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="travel_x" type="string" default="0"/>
  <property name="travel_y" type="string" default="0"/>
  <property name="speed" type="string" default="2.5"/>
  <property name="seconds" type="string" default="1.5"/>
  <property name="oneway" type="bool" default="false"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="ledge" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="travel_x" type="string" default="0"/>
  <property name="travel_y" type="string" default="0"/>
  <property name="speed" type="string" default="2.5"/>
  <property name="seconds" type="string" default="1.5"/>
  <property name="oneway" type="bool" default="true"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="block" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
 </objecttype>
 <objecttype name="spring" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="height" type="string" default="5"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="fan" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="facing" type="string" propertytype="gate facing" default="up"/>
  <property name="speed" type="string" default="5"/>
  <property name="bears" type="string" default="1"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="ladder" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="pool" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="rope" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="length" type="string" default="3"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="spikes" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="facing" type="string" propertytype="gate facing" default="up"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="coin" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="timer" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="seconds" type="string" default="10"/>
  <property name="signals" type="string" default="0"/>
 </objecttype>
 <objecttype name="beam" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="facing" type="string" propertytype="gate facing" default="left"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="shield" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="light" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="slab" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="seconds" type="string" default="0.6"/>
  <property name="back" type="string" default="4"/>
  <property name="need" type="string" default="1"/>
 </objecttype>
 <objecttype name="arena" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
 </objecttype>
 <objecttype name="spot" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
 </objecttype>
 <objecttype name="raft" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
 </objecttype>
 <objecttype name="stool" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="speed" type="string" default="8"/>
 </objecttype>
 <objecttype name="board" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
 </objecttype>
 <objecttype name="ball" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
 </objecttype>
 <objecttype name="tip" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="shows" type="string" propertytype="tip shows" default="jump"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="truffle" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="toss" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="height" type="string" default="4"/>
  <property name="reach" type="string" default="12"/>
  <property name="catch" type="bool" default="false"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="potion" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="size" type="string" propertytype="potion size" default="large"/>
  <property name="most" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="pan" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="pair" type="string" default="1"/>
  <property name="sink" type="string" default="1"/>
  <property name="range" type="string" default="3"/>
  <property name="load" type="string" default="0"/>
  <property name="need" type="string" default="1"/>
  <property name="once" type="bool" default="true"/>
  <property name="speed" type="string" default="3"/>
  <property name="oneway" type="bool" default="true"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="seesaw" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="pair" type="string" default="1"/>
  <property name="height" type="string" default="9"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="wagon" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="need" type="string" default="1"/>
  <property name="speed" type="string" default="5"/>
  <property name="height" type="string" default="3"/>
 </objecttype>
 <objecttype name="airship" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="need" type="string" default="1"/>
  <property name="speed" type="string" default="4"/>
 </objecttype>
 <objecttype name="egg" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="height" type="string" default="3"/>
  <property name="reach" type="string" default="4"/>
  <property name="need" type="string" default="1"/>
  <property name="passes" type="bool" default="true"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="nest" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="need" type="string" default="1"/>
 </objecttype>
 <objecttype name="ice" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="speed" type="string" default="9"/>
 </objecttype>
 <objecttype name="belt" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="facing" type="string" propertytype="belt facing" default="right"/>
  <property name="speed" type="string" default="4"/>
  <property name="reverses" type="bool" default="false"/>
  <property name="mode" type="string" propertytype="switch mode" default="hold"/>
  <property name="need" type="string" default="1"/>
  <property name="seconds" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="snowball" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="travel_x" type="string" default="0"/>
  <property name="travel_y" type="string" default="0"/>
  <property name="speed" type="string" default="3.5"/>
  <property name="range" type="string" default="10"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="dark" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="seconds" type="string" default="1.5"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="lantern" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="range" type="string" default="4"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="lamp" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="range" type="string" default="3"/>
  <property name="travel_x" type="string" default="0"/>
  <property name="travel_y" type="string" default="0"/>
  <property name="speed" type="string" default="2.5"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="glimmer" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="shy" type="bool" default="false"/>
 </objecttype>
 <objecttype name="stone" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="jinx" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="rule" type="string" propertytype="jinx rule" default="swap"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
 <objecttype name="flip" color="#a0a0a4">
  <property name="shift_x" type="string" default="0"/>
  <property name="shift_y" type="string" default="0"/>
  <property name="grow_left" type="string" default="0"/>
  <property name="grow_right" type="string" default="0"/>
  <property name="grow_up" type="string" default="0"/>
  <property name="grow_down" type="string" default="0"/>
  <property name="when" type="string" default="true"/>
  <property name="leg" type="string" default="0"/>
  <property name="pull" type="string" propertytype="flip pull" default="up"/>
  <property name="most" type="string" default="0"/>
  <property name="signals" type="string" default="0"/>
  <property name="invert" type="bool" default="false"/>
  <property name="on" type="string" default="0"/>
  <property name="off" type="string" default="0"/>
  <property name="phase" type="string" default="0"/>
 </objecttype>
</objecttypes>
