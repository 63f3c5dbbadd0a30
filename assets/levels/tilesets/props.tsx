<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="400" tileheight="300" tilecount="50" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="spawn">
  <properties>
   <property name="piggyback" type="int" value="1"/>
  </properties>
  <image width="400" height="100" source="../props/spawn.png"/>
 </tile>
 <tile id="1" type="key">
  <image width="100" height="100" source="../props/key.png"/>
 </tile>
 <tile id="2" type="door">
  <image width="200" height="200" source="../props/door.png"/>
 </tile>
 <tile id="3" type="checkpoint">
  <image width="100" height="300" source="../props/checkpoint.png"/>
 </tile>
 <tile id="4" type="switch">
  <image width="100" height="30" source="../props/switch.png"/>
 </tile>
 <tile id="5" type="gate">
  <image width="50" height="300" source="../props/gate.png"/>
 </tile>
 <tile id="6" type="bridge">
  <image width="300" height="40" source="../props/bridge.png"/>
 </tile>
 <tile id="7" type="crate">
  <image width="100" height="100" source="../props/crate.png"/>
 </tile>
 <tile id="8" type="lift">
  <image width="300" height="40" source="../props/lift.png"/>
 </tile>
 <tile id="9" type="platform">
  <image width="300" height="40" source="../props/platform.png"/>
 </tile>
 <tile id="10" type="ledge">
  <image width="300" height="30" source="../props/ledge.png"/>
 </tile>
 <tile id="11" type="block">
  <image width="200" height="200" source="../props/block.png"/>
 </tile>
 <tile id="12" type="spring">
  <image width="100" height="40" source="../props/spring.png"/>
 </tile>
 <tile id="13" type="fan">
  <image width="200" height="300" source="../props/fan.png"/>
 </tile>
 <tile id="14" type="ladder">
  <image width="100" height="300" source="../props/ladder.png"/>
 </tile>
 <tile id="15" type="pool">
  <image width="300" height="300" source="../props/pool.png"/>
 </tile>
 <tile id="16" type="rope">
  <image width="300" height="300" source="../props/rope.png"/>
 </tile>
 <tile id="17" type="spikes">
  <image width="100" height="50" source="../props/spikes.png"/>
 </tile>
 <tile id="18" type="coin">
  <image width="100" height="100" source="../props/coin.png"/>
 </tile>
 <tile id="19" type="timer">
  <image width="100" height="100" source="../props/timer.png"/>
 </tile>
 <tile id="20" type="beam">
  <image width="100" height="100" source="../props/beam.png"/>
 </tile>
 <tile id="21" type="shield">
  <image width="100" height="100" source="../props/shield.png"/>
 </tile>
 <tile id="22" type="light">
  <image width="300" height="300" source="../props/light.png"/>
 </tile>
 <tile id="23" type="slab">
  <image width="200" height="50" source="../props/slab.png"/>
 </tile>
 <tile id="24" type="arena">
  <image width="320" height="180" source="../props/arena.png"/>
 </tile>
 <tile id="25" type="spot">
  <image width="100" height="100" source="../props/spot.png"/>
 </tile>
 <tile id="26" type="raft">
  <image width="400" height="50" source="../props/raft.png"/>
 </tile>
 <tile id="27" type="stool">
  <image width="150" height="100" source="../props/stool.png"/>
 </tile>
 <tile id="28" type="board">
  <image width="200" height="200" source="../props/board.png"/>
 </tile>
 <tile id="29" type="ball">
  <image width="120" height="120" source="../props/ball.png"/>
 </tile>
 <tile id="30" type="tip">
  <image width="100" height="100" source="../props/tip.png"/>
 </tile>
 <tile id="31" type="truffle">
  <image width="88" height="88" source="../props/truffle.png"/>
 </tile>
 <tile id="32" type="toss">
  <image width="200" height="200" source="../props/toss.png"/>
 </tile>
 <tile id="33" type="potion">
  <image width="100" height="114" source="../props/potion.png"/>
 </tile>
 <tile id="34" type="pan">
  <image width="300" height="40" source="../props/pan.png"/>
 </tile>
 <tile id="35" type="seesaw">
  <image width="300" height="40" source="../props/seesaw.png"/>
 </tile>
 <tile id="36" type="wagon">
  <image width="300" height="240" source="../props/wagon.png"/>
 </tile>
 <tile id="37" type="airship">
  <image width="300" height="240" source="../props/airship.png"/>
 </tile>
 <tile id="38" type="egg">
  <image width="80" height="88" source="../props/egg.png"/>
 </tile>
 <tile id="39" type="nest">
  <image width="200" height="140" source="../props/nest.png"/>
 </tile>
 <tile id="40" type="ice">
  <image width="300" height="100" source="../props/ice.png"/>
 </tile>
 <tile id="41" type="belt">
  <image width="300" height="80" source="../props/belt.png"/>
 </tile>
 <tile id="42" type="snowball">
  <image width="200" height="200" source="../props/snowball.png"/>
 </tile>
 <tile id="43" type="dark">
  <image width="200" height="200" source="../props/dark.png"/>
 </tile>
 <tile id="44" type="lantern">
  <image width="88" height="108" source="../props/lantern.png"/>
 </tile>
 <tile id="45" type="lamp">
  <image width="100" height="92" source="../props/lamp.png"/>
 </tile>
 <tile id="46" type="glimmer">
  <image width="200" height="44" source="../props/glimmer.png"/>
 </tile>
 <tile id="47" type="stone">
  <image width="200" height="200" source="../props/stone.png"/>
 </tile>
 <tile id="48" type="jinx">
  <image width="200" height="200" source="../props/jinx.png"/>
 </tile>
 <tile id="49" type="flip">
  <image width="200" height="200" source="../props/flip.png"/>
 </tile>
</tileset>
