<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="maze-rescue" tilewidth="48" tileheight="48" tilecount="16" columns="16">
 <image source="maze-rescue.png" width="768" height="48"/>
 <tile id="0" type="floor">
  <properties>
   <property name="maze-rescue" value="."/>
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="maze-rescue" value="#"/>
  </properties>
 </tile>
 <tile id="2" type="start">
  <properties>
   <property name="maze-rescue" value="S"/>
  </properties>
 </tile>
 <tile id="3" type="player start">
  <properties>
   <property name="maze-rescue" value="P"/>
  </properties>
 </tile>
 <tile id="4" type="rescuer start">
  <properties>
   <property name="maze-rescue" value="R"/>
  </properties>
 </tile>
 <tile id="5" type="hostage">
  <properties>
   <property name="maze-rescue" value="H"/>
  </properties>
 </tile>
 <tile id="6" type="trap">
  <properties>
   <property name="maze-rescue" value="^"/>
  </properties>
 </tile>
 <tile id="7" type="crate">
  <properties>
   <property name="maze-rescue" value="o"/>
  </properties>
 </tile>
 <tile id="8" type="plate 1">
  <properties>
   <property name="maze-rescue" value="1"/>
  </properties>
 </tile>
 <tile id="9" type="plate 2">
  <properties>
   <property name="maze-rescue" value="2"/>
  </properties>
 </tile>
 <tile id="10" type="plate 3">
  <properties>
   <property name="maze-rescue" value="3"/>
  </properties>
 </tile>
 <tile id="11" type="gate 1">
  <properties>
   <property name="maze-rescue" value="X"/>
  </properties>
 </tile>
 <tile id="12" type="gate 2">
  <properties>
   <property name="maze-rescue" value="Y"/>
  </properties>
 </tile>
 <tile id="13" type="gate 3">
  <properties>
   <property name="maze-rescue" value="Z"/>
  </properties>
 </tile>
 <tile id="14" type="guard">
  <properties>
   <property name="maze-rescue" value="!"/>
  </properties>
 </tile>
 <tile id="15" type="mud">
  <properties>
   <property name="maze-rescue" value="~"/>
  </properties>
 </tile>
</tileset>
