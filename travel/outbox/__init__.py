"""Mail and notices that are owed. Each is a row until it has gone out."""
