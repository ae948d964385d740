"""The King of Home: five houses, six Years of borders and five Winters at court."""
