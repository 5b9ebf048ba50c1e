<set version="1" symmetry="auto">
  <tiles>
    <tile name="grass"    sockets="grass" weight="24"/>
    <tile name="flowers"  sockets="grass" weight="4"/>
    <tile name="tree"     sockets="grass" weight="8"/>
    <tile name="grove"    sockets="grass" weight="2" symmetry="T"/>
    <tile name="straight" sockets="road  grass road  grass" weight="3"/>
    <tile name="bend"     sockets="road  road  grass grass" weight="0.6"/>
    <tile name="fork"     sockets="grass road  road  road"  weight="0.8"/>
    <tile name="crossing" sockets="road" weight="0.4"/>
    <tile name="house"    sockets="grass grass road  grass" weight="0.6"/>
    <tile name="river"    sockets="river grass river grass" weight="1.2"/>
    <tile name="meander"  sockets="river river grass grass" weight="0.5"/>
    <tile name="bridge"   sockets="river road  river road"  weight="0.8"/>
    <tile name="spring"   sockets="grass grass river grass" weight="0.02"/>
  </tiles>
</set>
